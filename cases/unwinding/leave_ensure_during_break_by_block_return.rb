# A return from a block that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
def run
  [1].each do
    while true
      begin
        break
      ensure
        puts "ensure"
        return :returned
      end
    end
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
