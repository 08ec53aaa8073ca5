# Frames abandoned by an exception or a throw report nil.
# rules: tracepoint.unwinding-value
# requires: TracePoint catch
def fails = raise("stop")
def throws = throw(:out, :thrown)
trace = TracePoint.new(:return) do |tp|
  p [tp.event, tp.method_id, tp.return_value] if %i[fails throws].include?(tp.method_id)
end
trace.enable do
  fails rescue nil
  catch(:out) { throws }
end
