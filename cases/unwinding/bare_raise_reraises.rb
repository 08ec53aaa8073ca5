# A bare raise, even in a called method, raises the current error again.
# rules: unwinding.raise
def again = raise
error = IOError.new
begin
  begin
    raise error
  rescue
    again
  end
rescue => e
  p e.equal?(error)
end
