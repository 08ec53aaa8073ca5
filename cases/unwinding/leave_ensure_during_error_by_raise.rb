# An exception that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.raise
# generator: leave.py
begin
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
