# An exception that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.raise
# generator: leave.py
begin
  begin
    puts "body"
  ensure
    puts "ensure"
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
