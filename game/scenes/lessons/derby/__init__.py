"""The Derby, our own variant: Fishing Lessons for two to four on one lake."""
