# An exception in flight survives an ensure clause that rescues another one and collects.
# rules: gc.temporaries
begin
  begin
    raise "fir" + "st"
  ensure
    (raise "second") rescue nil
    GC.start
  end
rescue => error
  puts error.message
end
