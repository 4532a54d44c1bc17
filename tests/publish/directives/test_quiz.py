import pytest

from tesela.publish.course.folder import CourseError
from tesela.publish.directives.quiz import Option, parse_quiz

BODY = """¿Qué imprime *esto*?

```python
text = "a  b"

print(text.split())
```

- [ ] `<UNK>` o <PAD>
  Aquí no hay
  vocabulario.
- [x] `['a', 'b']`
  Corta en los **espacios**.
"""


def test_a_quiz_has_a_question_and_explained_options():
    question, options = parse_quiz(BODY)
    assert question.endswith("print(text.split())\n```")
    assert options == [
        Option("`<UNK>` o <PAD>", "Aquí no hay vocabulario.", correct=False),
        Option("`['a', 'b']`", "Corta en los **espacios**.", correct=True),
    ]


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("", "question is missing"),
        ("- [x] a\n  Sí.\n- [ ] b\n  No.", "question is missing"),
        ("¿?\n\n- [x] a\n  Sí.", "2 to 26 options"),
        ("¿?\n\n- [ ] a\n  No.\n- [ ] b\n  No.", "exactly one"),
        ("¿?\n\n- [x] a\n  Sí.\n- [x] b\n  Sí.", "exactly one"),
        ("¿?\n\n- [x] a\n- [ ] b\n  No.", "'a' has no explanation"),
        ("¿?\n\n- [x] a\nSí.\n- [ ] b\n  No.", "indent"),
        ("¿?\n\n- [x] a\n  Sí.\n- [] b\n  No.", "write"),
        ("¿?\n\n- [x] a\n  Sí.\n- [ ]\n  No.", "write"),
        ("¿?\n\n- [x] a\n  Sí.\n- [ ] a\n  No.", "same text"),
        ("¿?\n\n- [x] a\n  Sí.\n  - [ ] b\n  No.\n- [ ] c\n  No.", "margin"),
    ],
)
def test_a_malformed_quiz_is_refused(body, complaint):
    with pytest.raises(CourseError, match=complaint):
        parse_quiz(body)
