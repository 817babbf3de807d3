allocate (copy(2, 3, 5))
if (is_written(DTYPE)) then
  copy = reshape(transfer(bytes(storage_size(copy)), copy), shape(copy))
  call client%add_tensor(name, copy)
end if
if (is_read(DTYPE)) then
  call client%get_tensor(name, copy)
  call client%view_tensor(name, viewed, view)
  call check(all(shape(viewed) == [2, 3, 5]), name)
  call check(all(transfer(copy, [0_int8]) == bytes(storage_size(copy))), name)
  call check(all(transfer(viewed, [0_int8]) == bytes(storage_size(copy))), name)
end if
