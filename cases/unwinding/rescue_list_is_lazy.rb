# Class expressions are evaluated on demand, up to the first match.
# rules: unwinding.rescue-matching
def listed(klass) = p(klass)
begin
  :quiet
rescue listed(NameError)
end
begin
  raise IOError
rescue listed(TypeError), listed(IOError), listed(RangeError)
end
