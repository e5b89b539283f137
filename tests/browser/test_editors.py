"""Real editors from npm, each over the textarea of Machina's form."""

import re
import subprocess
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from tests.browser.drivers import ROOT, in_one_browser
from tests.browser.panel import outwait_pause, press, press_control
from tests.browser.stage import masking
from tests.browser.test_layouts import MACHINA, MACHINA_ASK

# Each starts its editor and, once that is ready, defines `ownText`: what the editor itself would post.
EASYMDE = """<link rel=stylesheet href=/node_modules/easymde/dist/easymde.min.css>
  <script src=/node_modules/easymde/dist/easymde.min.js></script><script>onload = () => {
    const editor = new EasyMDE({spellChecker: false, autoDownloadFontAwesome: false});
    ownText = () => editor.value();
  }</script>"""
CKEDITOR_4 = """<script src=/node_modules/ckeditor4/ckeditor.js></script><script>
  const instanceReady = ({editor}) => { ownText = () => editor.getData() };
  CKEDITOR.replace("id_content", {versionCheck: false, on: {instanceReady}})</script>"""
CKEDITOR_5 = """<link rel=stylesheet href=/node_modules/ckeditor5/dist/browser/ckeditor5.css><script type=module>
  import {Bold, ClassicEditor, Essentials, Paragraph} from "/node_modules/ckeditor5/dist/browser/ckeditor5.js";
  const plugins = [Bold, Essentials, Paragraph];
  const editor = await ClassicEditor.create({attachTo: id_content, licenseKey: "GPL", plugins});
  window.ownText = () => editor.getData()</script>"""
TINYMCE = """<script src=/node_modules/tinymce/tinymce.min.js></script><script>
  tinymce.init({selector: "textarea"}).then(([editor]) => ownText = () => editor.getContent())</script>"""
BUNDLED = "<style>.ProseMirror { white-space: pre-wrap }</style><script src=/editors/{}.js></script>"
TAG = "<script type=module src=/cqa/panel.js></script>"
SPACE = re.compile(r"\s|&nbsp;")


@pytest.fixture(scope="session")
def bundles(tmp_path_factory):
    folder, sources = tmp_path_factory.mktemp("editors"), Path(__file__).with_name("editors").glob("*.js")
    subprocess.run([ROOT / "node_modules/.bin/esbuild", *sources, "--bundle", f"--outdir={folder}"], check=True)
    return {
        f"/editors/{file.name}": ({"Content-Type": "text/javascript"}, file.read_text()) for file in folder.iterdir()
    }


@pytest.fixture
def open_editor(browser, stage, panel, bundles):
    def open_editor(markup, surface):
        stage.answer = masking("key")
        stage.files |= bundles
        start = "<script>id_content.value = ''</script>"
        stage.add_page(MACHINA_ASK, MACHINA + start + markup, "default-src 'self' 'unsafe-inline' data: blob:")
        browser.get(stage.url + MACHINA_ASK)
        browser.until(lambda: browser.execute_script("return !!window.ownText"))
        panel.find("[role=status]:not(:empty)")
        browser.find(surface).click()

    return open_editor


@pytest.mark.parametrize(
    ("markup", "surface", "rich"),
    [
        pytest.param(EASYMDE, ".CodeMirror", False, id="easymde"),
        pytest.param(EASYMDE + TAG, ".CodeMirror", False, id="easymde-with-two-bridges"),
        pytest.param(BUNDLED.replace("{}", "codemirror"), ".cm-content", False, id="codemirror6"),
        pytest.param(CKEDITOR_4, "iframe", True, id="ckeditor4"),
        pytest.param(CKEDITOR_5, ".ck-editor__editable", True, id="ckeditor5"),
        pytest.param(TINYMCE, "iframe", True, id="tinymce"),
        pytest.param(BUNDLED.replace("{}", "prosemirror"), ".ProseMirror", True, id="prosemirror"),
    ],
)
def test_an_editor_is_read_and_rewritten_and_its_own_undo_works(
    browser, stage, panel, open_editor, markup, surface, rich
):
    def own_text():
        return browser.execute_script("return ownText()")

    def holds(text):
        browser.until(lambda: SPACE.sub("", own_text()) == SPACE.sub("", text), f"The editor lacks {text!r}")

    def is_advised(words):
        browser.until(lambda: re.findall("keys?", own_text()) == words, f"The editor lacks {words}")
        browser.until(lambda: panel.texts("[data-code=secret] .message") == [own_text()], "The draft was not sent")

    open_editor(markup, surface)
    press(browser, "One key", Keys.ENTER, "Two ")
    if rich:
        press_control(browser, "b")
    press(browser, "keys")
    is_advised(["key", "keys"])
    press(browser, Keys.BACKSPACE)
    is_advised(["key", "key"])
    typed = own_text()
    assert ("<strong>key</strong>" in typed, stage.drafts[-1].get("markup")) == (rich, "html" if rich else None)

    panel.find("#edit-secret").click()
    masked = typed.replace("key", "xxx")
    holds(masked)
    browser.until(lambda: panel.codes() == ["scripted"])

    panel.find(".apply").click()
    holds(masked + ("<p>Tried &lt;b&gt;:</p>" if rich else "Tried <b>:"))
    browser.until(lambda: "Tried" in stage.drafts[-1]["body"])
    for before in (masked, typed):
        press_control(browser, "z")
        holds(before)

    panel.find("#edit-secret")
    panel.find(".excerpt").click()
    press(browser, "3")
    holds(typed.replace("Two", "3"))


def test_nothing_is_sent_while_an_input_method_composes_in_an_editors_frame(browser, stage, open_editor):
    open_editor(TINYMCE, "iframe")
    browser.compose("zenme")
    outwait_pause()
    browser.commit("怎么")
    browser.until(lambda: stage.drafts[-1]["body"])
    assert [draft["body"] for draft in stage.drafts if draft["body"]] == ["<p>怎么</p>"]


@in_one_browser
def test_an_unknown_editor_is_read_but_never_written(browser, stage, panel, open_editor):
    start = """<script>id_content.hidden = ownText = true;
      id_content.insertAdjacentHTML("afterend", "<div id=own contenteditable=true></div>")</script>"""
    open_editor(start, "#own")
    press(browser, "key")
    panel.find("[data-code=secret]")
    assert (stage.drafts[-1]["markup"], panel.texts(".edit, .apply")) == ("html", [])
