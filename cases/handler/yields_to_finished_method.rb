# A handler can yield to the block of a method that has returned.
# rules: handler.closure
# requires: at_exit
def later
  at_exit { yield :argument }
end
later { |value| p value }
