# An END block in a class body keeps that class as self.
# rules: handler.end-block
# requires: end_block
class Store
  END { p self }
end
