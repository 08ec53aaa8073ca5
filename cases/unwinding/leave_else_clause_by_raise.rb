# An exception that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.raise
# generator: leave.py
begin
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    raise IOError, "raised"
  ensure
    puts "ensure"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
