# The whole harness of the VM's Ruby tests. Each test file also passes on CRuby 4.0, which is where its values come from.

def check(actual, expected)
  return if expected == actual && expected.class == actual.class
  raise "expected #{expected.inspect}, got #{actual.inspect}"
end

def check_raises(kind, message = nil)
  yield
rescue kind => error
  check(error.message, message) if message
  error
else
  raise "expected #{kind}, but nothing was raised"
end
