"""The sentence that lesson 10 cuts ahead of time for its widget."""

# Counted for the widget alone, in a file that is fetched if one of them is chosen.
RECENT = ("o200k", "cl100k", "llama3", "qwen", "mistral")

# Model-written, not from the corpus. The lesson exports how each tokenizer cuts it.
SAMPLE = {
    "en": "My mother drinks tea every morning.",
    "es": "Mi madre toma té todas las mañanas.",
    "ca": "La meva mare pren te cada matí.",
    "gl": "A miña nai toma té todas as mañás.",
    "eu": "Nire amak tea edaten du goizero.",
    "ru": "Моя мама пьёт чай каждое утро.",
    "ar": "تشرب أمي الشاي كل صباح.",
    "hi": "मेरी माँ हर सुबह चाय पीती हैं।",
    "am": "እናቴ በየጠዋቱ ሻይ ትጠጣለች።",
    "zh": "我妈妈每天早上喝茶。",
    "ja": "母は毎朝お茶を飲みます。",
}
