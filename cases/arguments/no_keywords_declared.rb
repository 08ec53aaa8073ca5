# **nil refuses keywords but takes a Hash.
# rules: arguments.keywords-are-not-hashes
# requires: no_keywords_parameter
def take(value, **nil) = value.class
p take({ a: 1 })
begin
  take(a: 1)
rescue ArgumentError => e
  p e.class
end
