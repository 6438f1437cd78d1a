"""The screens. A scene turns input into steps and events into animation; it decides no rule."""
