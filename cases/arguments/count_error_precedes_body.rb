# The callee neither rescues nor cleans up after a wrong count.
# rules: arguments.count
def take(a, b = puts("never"))
rescue ArgumentError
  puts "never"
ensure
  puts "never"
end
begin
  take
rescue ArgumentError => e
  p e.class
end
