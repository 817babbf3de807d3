# Three servers and an etcd for their membership. docs/cluster.md says how to make the images and the secret.
apiVersion: v1
kind: Service
metadata:
  name: tensorwell-etcd
spec:
  selector: {app: tensorwell-etcd}
  ports: [{name: client, port: 2379}]
---
# It holds only leases. If it loses them, the servers claim their slots again.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tensorwell-etcd
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app: tensorwell-etcd}
  template:
    metadata:
      labels: {app: tensorwell-etcd}
    spec:
      enableServiceLinks: false
      containers:
        - name: etcd
          image: tensorwell-etcd
          imagePullPolicy: IfNotPresent
          ports: [{containerPort: 2379}]
---
# etcd asks for no credentials, so only the servers may reach it.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tensorwell-etcd
spec:
  podSelector:
    matchLabels: {app: tensorwell-etcd}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: tensorwell}
---
# TENSORWELL_ADDRESS=tensorwell:7637 reaches any server, which tells the client of all.
apiVersion: v1
kind: Service
metadata:
  name: tensorwell
spec:
  clusterIP: None
  selector: {app: tensorwell}
  ports: [{name: grpc, port: 7637}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: tensorwell
spec:
  serviceName: tensorwell
  # The same number as in --slot, for the life of the store.
  replicas: 3
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app: tensorwell}
  template:
    metadata:
      labels: {app: tensorwell}
    spec:
      enableServiceLinks: false
      # Time for the last snapshot.
      terminationGracePeriodSeconds: 300
      securityContext: {runAsNonRoot: true, runAsUser: 7637, runAsGroup: 7637, fsGroup: 7637}
      containers:
        - name: store
          image: tensorwell
          imagePullPolicy: IfNotPresent
          args:
            - serve
            - --cluster=etcd://tensorwell-etcd:2379/store
            - --slot=$(INDEX)/3
            - --advertise=$(POD_IP)
            - --snapshot-interval=5m
            - --log-format=json
          env:
            - name: INDEX
              valueFrom:
                fieldRef: {fieldPath: "metadata.labels['apps.kubernetes.io/pod-index']"}
            - name: POD_IP
              valueFrom:
                fieldRef: {fieldPath: status.podIP}
          ports: [{name: grpc, containerPort: 7637}]
          readinessProbe:
            httpGet: {path: /health, port: 7637}
            periodSeconds: 2
          resources:
            limits: {memory: 4Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: credentials, mountPath: /etc/tensorwell, readOnly: true}
            - {name: data, mountPath: /var/lib/tensorwell}
            - {name: socket, mountPath: /run/tensorwell}
      volumes:
        - name: credentials
          secret: {secretName: tensorwell, defaultMode: 0440}
        - name: socket
          emptyDir: {}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          # The last snapshot stays until the next is whole.
          requests: {storage: 8Gi}
