"""Names a keystroke, so that a shortcut is the same under any layout and either Num Lock."""

import string
import sys

import pygame

MAC = sys.platform == "darwin"
MODIFIERS = {
    "ctrl": pygame.KMOD_CTRL,
    "alt": pygame.KMOD_ALT,
    "cmd": pygame.KMOD_GUI,
    "shift": pygame.KMOD_SHIFT,
}
SYNONYMS = {
    pygame.K_KP_ENTER: "return",
    **dict.fromkeys((pygame.K_LCTRL, pygame.K_RCTRL), "ctrl"),
    **dict.fromkeys((pygame.K_LALT, pygame.K_RALT), "alt"),
    **dict.fromkeys((pygame.K_LGUI, pygame.K_RGUI), "cmd"),
    **dict.fromkeys((pygame.K_LSHIFT, pygame.K_RSHIFT), "shift"),
}
NUMPAD = {  # With Num Lock on, and off.
    pygame.K_KP0: ("0", "insert"),
    pygame.K_KP1: ("1", "end"),
    pygame.K_KP2: ("2", "down"),
    pygame.K_KP3: ("3", "page down"),
    pygame.K_KP4: ("4", "left"),
    pygame.K_KP5: ("5", "clear"),
    pygame.K_KP6: ("6", "right"),
    pygame.K_KP7: ("7", "home"),
    pygame.K_KP8: ("8", "up"),
    pygame.K_KP9: ("9", "page up"),
    pygame.K_KP_PERIOD: (".", "delete"),
}
LETTER_PLACES = dict(enumerate(string.ascii_lowercase, pygame.KSCAN_A))
DIGIT_PLACES = dict(enumerate("1234567890", pygame.KSCAN_1))
QUESTION_MARKS = {  # With Shift: German, Spanish and Italian, Nordic, French, Russian.
    *((ord(key), pygame.KSCAN_MINUS) for key in "ß'+"),
    (pygame.K_COMMA, pygame.KSCAN_M),
    (pygame.K_PERIOD, pygame.KSCAN_SLASH),
}
CAPTIONS = {
    "return": "Enter",
    "escape": "Esc",
    "alt": "Option" if MAC else "Alt",
    "cmd": "Cmd" if MAC else "Super",
}


def command(key: str) -> tuple[str, str]:
    """With Ctrl or with Cmd: this desktop's habit first, since that is the one shown."""
    return (f"cmd+{key}", f"ctrl+{key}") if MAC else (f"ctrl+{key}", f"cmd+{key}")


def input_name(event: pygame.Event) -> str:
    key = _key_name(event)
    if key in MODIFIERS:
        return key
    if _is_question_mark(event):
        return "?"
    return "+".join([*(name for name, mask in MODIFIERS.items() if event.mod & mask), key])


def place(event: pygame.Event) -> int:
    """Which key it is. Its code may change while it is down, when the layout is switched."""
    return int(getattr(event, "scancode", 0) or event.key)


def is_typing(event: pygame.Event) -> bool:
    # Windows reports AltGr as Ctrl with Alt.
    commanding = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)
    altgr = event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_ALT
    return bool(event.unicode and event.unicode.isprintable() and (altgr or not commanding))


def caption(name: str) -> str:
    return "+".join(CAPTIONS.get(part, part.title()) for part in name.split("+"))


def _is_question_mark(event: pygame.Event) -> bool:
    """Outside a text field no character comes with a key, so its usual places are listed."""
    if event.unicode == "?":
        return is_typing(event)
    held = [name for name, mask in MODIFIERS.items() if event.mod & mask]
    usual = event.key == pygame.K_SLASH or (event.key, event.scancode) in QUESTION_MARKS
    return usual and held == ["shift"]


def _key_name(event: pygame.Event) -> str:
    if event.key in NUMPAD:
        digit, move = NUMPAD[event.key]
        # A Mac has no Num Lock.
        return digit if MAC or event.mod & pygame.KMOD_NUM or event.unicode == digit else move
    if event.scancode in DIGIT_PLACES:
        return DIGIT_PLACES[event.scancode]  # French keeps its digits behind Shift.
    if event.key in SYNONYMS:
        return SYNONYMS[event.key]
    if event.key == pygame.K_UNKNOWN or 0x7F < event.key <= sys.maxunicode:
        # Another alphabet's keys also bear the Latin letters, where a US keyboard has them.
        return LETTER_PLACES.get(event.scancode) or (chr(event.key) if event.key else "")
    return pygame.key.name(event.key)
