# A block that is passed on breaks the call that it was written on.
# rules: unwinding.break
def inner = yield
def outer(&block)
  inner(&block)
  puts "never"
end
p(outer { break :broken })
