# A callee does not get its caller's block.
# rules: arguments.block-argument
def inner
  p block_given?
  yield
end
def outer = inner
begin
  outer { puts "never" }
rescue LocalJumpError => e
  p e.class
end
