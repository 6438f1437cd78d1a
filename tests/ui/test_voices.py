"""Each system's voice, against a stand-in for its program or library."""

import json
import sys
import threading
from types import SimpleNamespace

import pytest

from game.ui.speech.speaker import plain
from game.ui.speech.voices import MacVoice, VoiceError, WindowsVoice, find_voice

SCRIPT = """#!{python}
import json, sys, time
words = sys.argv[1:]
if words == ["-v", "?"]:
    print("Alex      en_US    # Hello\\nZosia (Premium) pl_PL    # Witaj\\nEwa   pl_PL  # Witaj")
    sys.exit()
with open({log!r}, "a") as log:
    print(json.dumps([words, sys.stdin.buffer.read().decode()]), file=log)
time.sleep(60 if "slow" in words else 0)
sys.exit("broken" in words)
"""
needs_scripts = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script")


@pytest.fixture
def program(tmp_path, monkeypatch):
    path, log = tmp_path / "spd-say", tmp_path / "log"
    path.write_text(SCRIPT.format(python=sys.executable, log=str(log)))
    path.chmod(0o755)
    log.touch()
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "linux")
    return SimpleNamespace(
        path=path, calls=lambda: [json.loads(line) for line in log.read_text().splitlines()]
    )


@needs_scripts
@pytest.mark.parametrize("text", ["--help", "-C", "$(true); `x` {name} %s", "Żółć"])
def test_spd_say_is_given_any_text_as_text(program, text):
    find_voice().say(text, "pl", threading.Event())
    assert program.calls() == [[["-w", "-l", "pl", "--", text], ""]]


@needs_scripts
def test_spd_say_is_cut_off_at_its_server_too(program):
    stop = SimpleNamespace(wait=lambda _seconds: bool(program.calls()))
    find_voice().say("slow", "en", stop)
    assert program.calls()[-1] == [["-C"], ""]


@needs_scripts
def test_a_missing_or_broken_program_is_no_voice(program):
    found = find_voice()
    with pytest.raises(VoiceError):
        found.say("broken", "en", threading.Event())
    program.path.unlink()
    with pytest.raises(VoiceError):
        found.say("gone", "en", threading.Event())
    assert find_voice() is None


@needs_scripts
def test_a_mac_reads_its_input_with_a_voice_of_the_language(program):
    found = MacVoice(str(program.path))
    for language in ("pl", "en", "de"):
        found.say("--help", language, threading.Event())
    assert program.calls() == [[["-v", "Zosia (Premium)"], "--help"], *[[[], "--help"]] * 2]


@pytest.mark.parametrize("screen_reader", [False, True])
def test_windows_speaks_through_prism(monkeypatch, screen_reader):
    calls, languages = [], ["en-us", "de-de", "pl-pl"]
    backend = SimpleNamespace(
        features=SimpleNamespace(
            supports_set_voice=not screen_reader,
            supports_is_speaking=not screen_reader,
            supports_output=screen_reader,
            supports_stop=True,
        ),
        voice=0,
        voices_count=3,
        speaking=True,
        get_voice_language=languages.__getitem__,
        speak=lambda text, interrupt: calls.append(("speak", text)),
        output=lambda text, interrupt: calls.append(("output", text)),
        stop=lambda: calls.append("stop"),
    )
    context = SimpleNamespace(create_best=lambda: backend)
    monkeypatch.setitem(sys.modules, "prism", SimpleNamespace(Context=lambda: context))
    (stop := threading.Event()).set()
    WindowsVoice().say("Witaj", "pl", stop)
    assert calls == [("output" if screen_reader else "speak", "Witaj"), "stop"]
    assert backend.voice == (0 if screen_reader else 2)


def test_windows_without_prism_has_no_voice(monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    with pytest.raises(VoiceError):
        WindowsVoice().say("Hello", "en", threading.Event())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Settings\nDone, button.", "Settings. Done, button."),
        ("On · F2 does this too", "On. F2 does this too."),
        ("[[[slnc 9999]] wins!", "[ [ [slnc 9999]] wins!"),
        ('<silence msec="9"/>', '‹silence msec="9"/>'),
        ("a\0b\ud800!", "a b !"),
    ],
)
def test_no_voice_finds_a_command_in_the_text(text, said):
    assert plain(text) == said
