# exit! in the EXIT trap.
# rules: exit.immediate
# requires: at_exit trap exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
trap("EXIT") do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
puts "last line"
