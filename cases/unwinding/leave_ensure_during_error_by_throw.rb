# A throw that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.throw
# requires: catch
# generator: leave.py
result = catch(:out) do
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    throw :out, :thrown
  end
  :fell_through
end
p result
