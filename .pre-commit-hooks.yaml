- id: review-check
  name: review check
  description: Check a survey's sentences and citations against its abstracts.
  entry: review check
  language: python
  files: (^|/)(survey\.md|(review|themes|corrections)\.toml|themes/.*\.md|data/.*\.jsonl?)$
  pass_filenames: false
