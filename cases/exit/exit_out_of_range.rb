# exit raises RangeError for a status that does not fit in 32 bits.
# rules: exit.exit-argument
# requires: exit
begin
  exit 2**40
rescue RangeError => error
  p error.class
end
