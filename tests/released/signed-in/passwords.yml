# The passphrases of the locked site. Give each reader their own line, and keep this file to yourself.
# To change one, delete its line, run `chronicle lock`, and publish again.
everyone: raft-field-thistle-ruby-mustard-garlic
Ada: ruby-letter-mitten-quest-compass-arch
Ben: mast-hedge-pond-goat-gate-pumpkin
gm: bundle-castle-saddle-saucer-dove-gable
