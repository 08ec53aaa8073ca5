# A throw that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  while true
    begin
      break
    ensure
      puts "ensure"
      throw :out, :thrown
    end
  end
  :fell_through
end
p result
