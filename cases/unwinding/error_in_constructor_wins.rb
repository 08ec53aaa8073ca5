# An error raised while the exception is built takes its place.
# rules: unwinding.raise
class Broken < StandardError
  def initialize = raise(IOError)
end
begin
  raise Broken
rescue => e
  p e.class
end
