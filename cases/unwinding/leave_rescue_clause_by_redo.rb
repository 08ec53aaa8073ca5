# A redo that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.next-and-redo
# requires: error_global
# generator: leave.py
runs = 0
[:only].each do |item|
  p [item, runs += 1]
  next if runs == 2
  begin
    raise "handled"
  rescue
    puts $!.message
    redo
  ensure
    puts "ensure"
  end
  puts "fell through"
end
p $!
