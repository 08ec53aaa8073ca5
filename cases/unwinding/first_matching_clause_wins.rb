# An earlier general clause beats a later exact one.
# rules: unwinding.rescue-matching
begin
  raise KeyError
rescue TypeError
  puts "never"
rescue IndexError
  puts "general"
rescue KeyError
  puts "never"
end
