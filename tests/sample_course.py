"""A course of three pages with the real theme, for tests of the site's build."""

import shutil
from pathlib import Path

import yaml

from tesela.publish.course.folder import Course
from tesela.publish.course.settings import read_yaml
from tesela.publish.notebooks.update import update_notebooks
from tesela.publish.site import build as site

ROOT = Path(__file__).parents[1]
TOC = """
format: jb-book
root: index
parts:
  - caption: cutting
    chapters: [{file: 01-tokens}]
  - caption: reference
    chapters: [{file: guide}]
"""
STANDARD = Path(__file__).parent / "publish" / "myst" / "standard.md"
PICTURE = (ROOT / "docs" / "workshop.png").read_bytes()
WORDS = {"es": "La tokenización", "ca": "Una col·lecció"}
LESSON = (
    r"""# Tokens

WORDS: $p(w)$, `\(x\)`, "a" -- `<img src=x>`.

## Pares

$$\frac{a}{b} + \boldsymbol{c} + \text{LONG}$$

```{code-cell} ipython3
from tesela import notebook
print("salida", -1 != 1)  # LONG
```

```{results}
assert 1 + 1 == 2
```

```{code-cell} ipython3
:tags: [raises-exception]
def wrong(text=f"{1.5}\n"):
    return int(text)
wrong()
```

## Tablas

| a | b |
|---|---|
| `LONG` | 1 |
""".replace("LONG", "x" * 120)
    + "".join(
        f"\n```{{{kind}}}\nUn `aviso` con [enlace](guide.md).\n```\n"
        for kind in ("goals", "guess", "trap", "note", "takeaways")
    )
)


def write_course(root):
    """Lay the course out in `root`, with its lesson not yet run."""
    shutil.copytree(ROOT / "book", root / "book")
    shutil.copy(ROOT / "package.json", root)
    config = read_yaml(ROOT / "_config.yml")
    config["repository"] = {"url": "", "branch": "main"}  # A fork may have set these.
    config["html"]["baseurl"] = ""
    (root / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    (root / "node_modules").symlink_to(ROOT / "node_modules", target_is_directory=True)
    (root / "_toc.yml").write_text(TOC, encoding="utf-8")
    for lang, words in WORDS.items():
        folder = root / "lessons" / lang
        folder.mkdir(parents=True)
        pages = {
            "index": "# Hola\n\nTexto.\n",
            "01-tokens": LESSON.replace("WORDS", words),
            "guide": "# Guia\n\nTokens.\n",
        }
        for name, text in pages.items():
            (folder / f"{name}.md").write_text(text, encoding="utf-8")
    return Course(root)


def leave_out_python(monkeypatch):
    """Skip the slow assets that these pages never load."""
    monkeypatch.setattr(site, "write_data", lambda course, folder: [])
    monkeypatch.setattr(site, "write_exercises", lambda course, assets: None)
    monkeypatch.setattr(site, "write_runtime", lambda *args, **options: None)


def build_sample(root, monkeypatch):
    """The whole course built, as if its repository were github.com/tesela/curso."""
    course = write_course(root)
    update_notebooks(course)
    leave_out_python(monkeypatch)
    monkeypatch.setenv("GITHUB_REPOSITORY", "tesela/curso")
    return site.build_site(course)


def build_standard(root, monkeypatch):
    """A Spanish lesson of standard MyST, as a section, and the pages it links to."""
    course = write_course(root)
    folder = root / "lessons" / "es"
    shutil.copy(STANDARD, folder / "02-standard.md")
    for name in ("glossary.md", "bibliography.md"):
        shutil.copy(ROOT / "lessons" / "es" / name, folder)
    (folder / "01-tokens.md").write_text("# Tokens\n\n## Pares\n", encoding="utf-8")
    (folder.parent / "dot.png").write_bytes(PICTURE)
    (folder.parent / "piece.txt").write_text("Texto *incluido*.\n", encoding="utf-8")
    shutil.rmtree(root / "lessons" / "ca")
    toc = TOC.replace("01-tokens", "01-tokens, sections: [{file: 02-standard}]")
    toc = toc.replace("guide}", "guide}, {file: glossary}, {file: bibliography}")
    (root / "_toc.yml").write_text(toc, encoding="utf-8")
    update_notebooks(course)
    leave_out_python(monkeypatch)
    monkeypatch.delenv("GITHUB_REPOSITORY", raising=False)
    return site.build_site(course, only=["0", "bibliography"])
