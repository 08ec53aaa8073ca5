# A redo that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.next-and-redo
# generator: leave.py
runs = 0
[:only].each do |item|
  p [item, runs += 1]
  next if runs == 2
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    redo
  ensure
    puts "ensure"
  end
  puts "fell through"
end
