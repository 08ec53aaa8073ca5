# The yielding method's ensure can override the block's break.
# rules: unwinding.ensure-overrides
def stubborn
  yield
ensure
  return :method
end
p(stubborn { break :block })
