# A retry in a nested rescue repeats only the nested body.
# rules: unwinding.retry
attempts = 0
begin
  puts "outer"
  raise "x"
rescue
  begin
    puts "inner"
    raise "y" if (attempts += 1) < 2
  rescue
    retry
  end
end
