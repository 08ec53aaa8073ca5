# A next in a block that leaves a rescue clause runs its ensure and puts $! back.
# rules: unwinding.error-info unwinding.next-and-redo
# requires: error_global
# generator: leave.py
result = [1, 2].map do |item|
  begin
    raise "handled"
  rescue
    puts $!.message
    next item
  ensure
    puts "ensure"
  end
  :fell_through
end
p result
p $!
