# Keywords do not stand in for a missing argument of a method that takes keywords.
# rules: arguments.keywords-are-not-hashes
def take(value, **rest) = puts("accepted")
begin
  take(a: 1)
rescue ArgumentError => e
  p e.class
end
