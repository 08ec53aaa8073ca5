# A splat supplies classes, and an empty one matches nothing.
# rules: unwinding.rescue-matching
begin
  raise IOError
rescue *[]
  puts "never"
rescue TypeError, *[RangeError, IOError]
  puts "matched"
end
