"""The group's answers to Chronicle's questions, which `chronicle-answers.md` keeps."""
