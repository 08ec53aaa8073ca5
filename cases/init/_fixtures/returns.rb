$progress = :before_return
return
$progress = :after_return
