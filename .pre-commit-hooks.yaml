- id: game-validate
  name: game-validate
  description: Check checkers and peg solitaire records. The first run builds the tool.
  entry: scripts/run game-validate
  language: script
  files: '(?i)\.(pdn|peg)(\.gz)?$'
  require_serial: true
- id: game-validate-installed
  name: game-validate
  description: Check checkers and peg solitaire records with the installed game-validate.
  entry: game-validate
  language: system
  files: '(?i)\.(pdn|peg)(\.gz)?$'
  require_serial: true
