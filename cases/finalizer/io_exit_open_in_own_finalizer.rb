# An IO is still open while its own finalizer runs at exit.
# rules: finalizer.io-at-exit
# requires: File ObjectSpace.define_finalizer
$file = File.open("file", "w+")
$file.write("text")
ObjectSpace.define_finalizer($file) do
  $file.rewind
  p $file.closed?, $file.read
end
