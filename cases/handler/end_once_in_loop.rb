# An END block in a loop registers once.
# rules: handler.end-once
# requires: end_block
count = 0
while count < 3
  END { p count }
  count += 1
end
