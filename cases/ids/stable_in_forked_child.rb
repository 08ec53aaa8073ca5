# A forked child sees the ids that the parent had handed out.
# rules: ids.stable
# requires: Process fork
object = Object.new
id = object.object_id
Process.wait(fork { p object.object_id == id, Object.new.object_id == id })
