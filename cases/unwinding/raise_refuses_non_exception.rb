# What cannot make an exception raises TypeError.
# rules: unwinding.raise
liar = Object.new
def liar.exception = :symbol
[1, nil, String, liar].each do |value|
  raise value
rescue => e
  p e.class
end
