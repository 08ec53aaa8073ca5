# An exception that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.raise
# generator: leave.py
begin
  while true
    begin
      break
    ensure
      puts "ensure"
      raise IOError, "raised"
    end
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
