# An ensure clause sees only an error that is still in flight.
# rules: unwinding.error-info
# requires: error_global
begin
  begin
    raise "passing"
  ensure
    p $!&.message
  end
rescue
ensure
  p $!
end
