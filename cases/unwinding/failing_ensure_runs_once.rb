# An ensure that raises during a return is not run again, nor rescued by its own begin.
# rules: unwinding.ensure-runs
def leave
  return :never
rescue
  puts "never"
ensure
  puts "ensure"
  raise "from ensure"
end
begin
  leave
rescue => e
  puts e.message
end
