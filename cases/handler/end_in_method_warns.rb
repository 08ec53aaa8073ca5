# An END block in a method definition draws a warning, even if it is never called.
# rules: handler.end-in-method-warns
# requires: end_block
# stderr: END in method
def unused
  END { puts "never" }
end
puts "compiled"
