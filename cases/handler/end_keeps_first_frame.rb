# An END block in a method closes over the first call's frame.
# rules: handler.end-once
# requires: end_block
def register(value)
  END { p value }
end
register(:first)
register(:second)
