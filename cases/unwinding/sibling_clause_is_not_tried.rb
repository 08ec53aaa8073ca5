# Errors from rescue and else clauses go outwards.
# rules: unwinding.rescue-matching
[true, false].each do |failing|
  begin
    raise IOError if failing
  rescue IOError
    raise TypeError, "from rescue"
  rescue TypeError
    puts "never"
  else
    raise TypeError, "from else"
  end
rescue => e
  puts e.message
end
