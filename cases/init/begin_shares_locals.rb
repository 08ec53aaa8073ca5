# A BEGIN block shares the file's locals and self.
# rules: init.begin-block
# requires: begin_block
BEGIN { early = self }
p early
