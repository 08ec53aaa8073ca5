# Inner ensure clauses have run before an outer rescue list is evaluated.
# rules: unwinding.rescue-matching
def listed
  puts "matching"
  RuntimeError
end
begin
  begin
    raise "x"
  ensure
    puts "ensure"
  end
rescue listed
end
